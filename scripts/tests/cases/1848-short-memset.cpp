#include <cstdio>
#include <cstring>
int f[20],sg[1005],vis[30];
int main(){
    f[0]=1;f[1]=2;
    for(int i=2;i<20;i++) f[i]=f[i-1]+f[i-2];
    for(int i=1;i<=1000;i++){
        memset(vis,0,16);
        for(int j=0;f[j]<=i;j++) vis[sg[i-f[j]]]=1;
        int k=0;
        while(k<29&&vis[k]) k++;
        sg[i]=k;
    }
    int a,b,c;
    while(scanf("%d%d%d",&a,&b,&c)==3&&a+b+c){
        if(sg[a]^sg[b]^sg[c]) puts("Fibo");
        else puts("Nacci");
    }
}
